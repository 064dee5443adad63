"""Tables, spells, the sample campaign, fonts and icons."""
