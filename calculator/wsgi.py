"""The application for a server that loads it from a file, as Passenger does on shared hosting."""

from calculator import create_app

application = create_app()
