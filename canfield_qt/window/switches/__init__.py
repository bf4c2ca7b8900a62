"""Switch play in the window: what is offered, and how the offer is shown."""
