"""The attack page for what is settled on the IFT: fire at infantry and Guns, area fire, and overruns."""
