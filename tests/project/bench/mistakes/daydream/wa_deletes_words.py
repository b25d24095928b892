# Deleting a word from inside another joins the two halves, as in `dreraseeam`.
text = input()
for word in ["eraser", "erase", "dreamer", "dream"]:
    text = text.replace(word, "")
print("NO" if text else "YES")
