for _ in range(int(input())):
    text = input()
    while "()" in text or "[]" in text:
        text = text.replace("()", "").replace("[]", "")
    print("NO" if text else "YES")
