# --8<-- [start:total]
def total(numbers):
    return sum(numbers)
    # --8<-- [end:total]
