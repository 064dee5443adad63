"""A campaign as printed pages. Text is drawn as given and never parsed as markup."""
