"""Controls that know nothing of the campaign."""
