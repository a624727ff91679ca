"""The library behind the regression course."""
