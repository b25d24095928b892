def solution(numbers: list[int]) -> int:
    # Give it the solution's parameters and result. Follow the rules slowly, and share no idea with it.
    raise NotImplementedError("the brute force is not written yet")
