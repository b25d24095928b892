package harness;

import harness.leetcode.ListNode;
import harness.leetcode.TreeNode;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Collection;

/** Writes a method's result as JSON. */
final class Answer {
    private final StringBuilder json = new StringBuilder();

    static String toJson(Object value, Type type) {
        boolean isEmptyNodes = value == null && (type == ListNode.class || type == TreeNode.class);
        if (isEmptyNodes) return "[]";
        Answer answer = new Answer();
        answer.write(value);
        return answer.json.toString();
    }

    private void write(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString());
        } else if (value instanceof int[]) {
            writeInts((int[]) value);
        } else if (value instanceof Collection) {
            writeArray(((Collection<?>) value).toArray());
        } else if (value.getClass().isArray()) {
            writeArray(value);
        } else if (value instanceof ListNode) {
            write(Nodes.valuesOf((ListNode) value));
        } else if (value instanceof TreeNode) {
            write(Nodes.valuesOf((TreeNode) value));
        } else {
            throw Driver.argumentError("a result of the type " + value.getClass().getName() + Driver.OUT_OF_SCOPE);
        }
    }

    private void writeInts(int[] values) {
        json.append('[');
        for (int index = 0; index < values.length; index++) {
            if (index > 0) json.append(',');
            json.append(values[index]);
        }
        json.append(']');
    }

    private void writeArray(Object array) {
        json.append('[');
        for (int index = 0; index < Array.getLength(array); index++) {
            if (index > 0) json.append(',');
            Object item = Array.get(array, index);
            if (item == null && array instanceof ListNode[]) {
                json.append("[]");
            } else {
                write(item);
            }
        }
        json.append(']');
    }

    private void writeString(String text) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                json.append(String.format("\\u%04x", (int) letter));
                continue;
            }
            if (letter == '"' || letter == '\\') json.append('\\');
            json.append(letter);
        }
        json.append('"');
    }
}
