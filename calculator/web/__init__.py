"""The only code that knows Flask or WTForms."""
