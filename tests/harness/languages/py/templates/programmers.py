def solution(numbers: list[int]) -> int:
    # Give it the statement's parameters.
    return len(numbers)
