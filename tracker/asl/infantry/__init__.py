"""Infantry and mines against a vehicle, and the vehicle's answer in close combat."""
