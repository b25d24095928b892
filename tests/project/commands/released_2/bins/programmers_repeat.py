# # programmers_repeat
#
# - judge: programmers

def solution(word, times):
    return word * times
