FROM python:3.11-slim

WORKDIR /app
COPY pyproject.toml README.md ./
COPY calculator calculator
COPY templates templates
COPY static static
RUN pip install --no-cache-dir .

USER 65534:65534
ENV ELO_HOST=0.0.0.0 PORT=8000
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', os.environ['PORT']); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]

# With no shell in between, the server itself gets SIGTERM and finishes its replies.
CMD ["elo-calculator"]
