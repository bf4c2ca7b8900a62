"""The panels beside the table: the lesson, the review and Show me."""
