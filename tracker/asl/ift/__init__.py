"""Attacks on the IFT: fire at infantry and Guns, area fire at vehicles, Collateral Attacks and overruns."""
