"""Times the product against peers in the same run. Each module with a `report()` is one benchmark."""
