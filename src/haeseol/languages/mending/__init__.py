"""Small changes to one line of a program, which the judge tries in search of the faulty line.

What holds for every language is here. Each language adds its own words and slips as a `Dialect`.
"""
