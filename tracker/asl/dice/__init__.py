"""The rolls that change a vehicle. Each is a `Check`, whose rule writes a `Ruling`."""
