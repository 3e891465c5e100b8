"""The whole box, to print. Every number comes from the ruleset, so house rules show."""
