"""A campaign as it is shown: status, previews, the rules reference, and what players may see."""
