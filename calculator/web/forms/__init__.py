"""WTForms forms. Their fields follow from the inputs that the systems declare."""
