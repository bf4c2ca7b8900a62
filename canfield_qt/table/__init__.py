"""The card table: it shows the model and passes input on to it. Internal."""
