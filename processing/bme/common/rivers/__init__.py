"""River networks in the BME algorithms: reading their lines and flow, and writing results along them."""
