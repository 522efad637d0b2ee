def check(text, expected, actual):
    return expected.split() == actual.split()
