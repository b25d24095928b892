package harness;

import harness.leetcode.ListNode;
import harness.leetcode.TreeNode;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads arguments, which the referee has made compact JSON, one a line. */
final class Arguments {
    private static final int DEEPEST = 100;

    private final byte[] text;
    private int at;
    /** The argument being read, from 1. */
    private int number;
    /** The index in each list that is open. */
    private final int[] place = new int[DEEPEST];
    private int depth;

    Arguments(byte[] input) {
        text = input;
    }

    int countLines() {
        String all = new String(text, StandardCharsets.ISO_8859_1);
        int count = 0;
        for (int end = all.indexOf('\n'); end >= 0; end = all.indexOf('\n', end + 1)) count++;
        return count;
    }

    Object next(Type type) {
        number++;
        Object value = read(type);
        take('\n');
        return value;
    }

    private Object read(Type type) {
        if (type == int[].class) return readInts();
        if (type == long[].class) return readLongs();
        if (type == double[].class) return readDoubles();
        if (type == int.class || type == Integer.class) return readInt();
        if (type == long.class || type == Long.class) return readLong();
        if (type == double.class || type == Double.class) return readDouble();
        if (type == float.class || type == Float.class) return (float) readDouble();
        if (type == boolean.class || type == Boolean.class) return readBoolean();
        if (type == char.class || type == Character.class) return readChar();
        if (type == String.class) return readString();
        if (type == ListNode.class) return Nodes.toLinkedList(readNodeValues(int.class));
        if (type == TreeNode.class) return Nodes.toTree(readNodeValues(Integer.class), this);
        if (type instanceof Class && ((Class<?>) type).isArray()) {
            return readArray(((Class<?>) type).getComponentType());
        }
        if (type instanceof ParameterizedType) {
            Type container = ((ParameterizedType) type).getRawType();
            Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
            if (container == List.class || container == ArrayList.class) return readList(item);
            if (container == LinkedList.class) return new LinkedList<>(readList(item));
        }
        throw refuse("the type " + type.getTypeName() + Driver.OUT_OF_SCOPE);
    }

    private int readInt() {
        return (int) readWhole(Integer.MIN_VALUE, Integer.MAX_VALUE, "an int");
    }

    private long readLong() {
        return readWhole(Long.MIN_VALUE, Long.MAX_VALUE, "a long");
    }

    /** Adds the digits up below zero, where a long reaches one further. */
    private long readWhole(long least, long most, String wanted) {
        boolean isNegative = text[at] == '-';
        int end = isNegative ? at + 1 : at;
        long negated = 0;
        for (; text[end] >= '0' && text[end] <= '9'; end++) {
            int digit = text[end] - '0';
            if (negated < Long.MIN_VALUE / 10 || negated * 10 < Long.MIN_VALUE + digit) throw expected(wanted);
            negated = negated * 10 - digit;
        }
        long lowest = isNegative ? least : -most;
        if (end == at || !endsWord(text[end]) || negated < lowest) throw expected(wanted);
        at = end;
        return isNegative ? negated : -negated;
    }

    private double readDouble() {
        boolean isNumber = text[at] == '-' || (text[at] >= '0' && text[at] <= '9');
        if (!isNumber) throw expected("a number");
        boolean isNegative = text[at] == '-';
        int start = isNegative ? at + 1 : at;
        int end = start;
        long digits = 0;
        long scale = 1;
        for (; text[end] >= '0' && text[end] <= '9'; end++) digits = 10 * digits + text[end] - '0';
        if (text[end] == '.') {
            for (end++; text[end] >= '0' && text[end] <= '9'; end++) {
                digits = 10 * digits + text[end] - '0';
                scale *= 10;
            }
        }
        // A double holds 15 digits exactly, so one division rounds as the slow parseDouble would.
        if (end - start <= 15 && endsWord(text[end])) {
            at = end;
            double size = (double) digits / scale;
            return isNegative ? -size : size;
        }
        String word = word();
        at += word.length();
        return Double.parseDouble(word);
    }

    private boolean readBoolean() {
        boolean value = text[at] == 't';
        if (!value && text[at] != 'f') throw expected("true or false");
        at += value ? "true".length() : "false".length();
        return value;
    }

    private char readChar() {
        String letters = readString();
        if (letters.length() != 1) throw refuse("expected one character, found a string of another length");
        return letters.charAt(0);
    }

    private String readString() {
        if (!take('"')) throw expected("a string");
        String plain = readUnescaped();
        if (take('"')) return plain;
        StringBuilder whole = new StringBuilder(plain);
        while (take('\\')) {
            whole.append(readEscape());
            whole.append(readUnescaped());
        }
        take('"');
        return whole.toString();
    }

    private String readUnescaped() {
        int start = at;
        while (text[at] != '"' && text[at] != '\\') at++;
        return new String(text, start, at - start, StandardCharsets.UTF_8);
    }

    private char readEscape() {
        if (take('n')) return '\n';
        if (take('r')) return '\r';
        if (take('t')) return '\t';
        if (!take('u')) return (char) text[at++];
        String digits = new String(text, at, 4, StandardCharsets.UTF_8);
        at += 4;
        return (char) Integer.parseInt(digits, 16);
    }

    // Arrays of numbers are the large arguments, so they are read without boxing.

    private int[] readInts() {
        int[] values = new int[openNumbers()];
        for (int index = 0; hasItem(index); index++) values[index] = readInt();
        return values;
    }

    private long[] readLongs() {
        long[] values = new long[openNumbers()];
        for (int index = 0; hasItem(index); index++) values[index] = readLong();
        return values;
    }

    private double[] readDoubles() {
        double[] values = new double[openNumbers()];
        for (int index = 0; hasItem(index); index++) values[index] = readDouble();
        return values;
    }

    /** Opens a list of numbers, and returns its length. */
    private int openNumbers() {
        openList();
        if (text[at] == ']') return 0;
        int count = 1;
        for (int end = at; text[end] != ']'; end++) {
            if (text[end] == ',') count++;
        }
        return count;
    }

    private Object readArray(Class<?> item) {
        List<Object> list = readList(item);
        Object array = Array.newInstance(item, list.size());
        if (!item.isPrimitive()) return list.toArray((Object[]) array);
        for (int index = 0; index < list.size(); index++) Array.set(array, index, list.get(index));
        return array;
    }

    private List<Object> readList(Type item) {
        openList();
        List<Object> list = new ArrayList<>();
        while (hasItem(list.size())) {
            if (item == Integer.class && text[at] == 'n') {
                at += "null".length();
                list.add(null);
            } else {
                list.add(read(item));
            }
        }
        return list;
    }

    private List<Object> readNodeValues(Type item) {
        if (text[at] != '[') throw refuse("expected a list of nodes; a node named by its value" + Driver.OUT_OF_SCOPE);
        return readList(item);
    }

    private void openList() {
        if (!take('[')) throw expected("a list");
        depth++;
    }

    /** Moves to the open list's item with this index, or closes the list. */
    private boolean hasItem(int index) {
        if (take(']')) {
            depth--;
            return false;
        }
        take(',');
        place[depth - 1] = index;
        return true;
    }

    private boolean take(char wanted) {
        if (text[at] != wanted) return false;
        at++;
        return true;
    }

    private static boolean endsWord(byte letter) {
        return letter == ',' || letter == ']' || letter == '\n';
    }

    private String word() {
        int end = at;
        while (!endsWord(text[end])) end++;
        return new String(text, at, end - at, StandardCharsets.ISO_8859_1);
    }

    private Error expected(String wanted) {
        String found = String.format("%.40s", word());
        if (text[at] == '[') found = "a list";
        if (text[at] == '{') found = "an object";
        if (text[at] == '"') found = "a string";
        return refuse("expected " + wanted + ", found " + found);
    }

    /** For an item of the list that has just been read. */
    Error refuseItem(int index, String cause) {
        place[depth++] = index;
        return refuse(cause);
    }

    private Error refuse(String cause) {
        StringBuilder where = new StringBuilder("argument " + number);
        if (depth > 0) where.append(" at ");
        for (int level = 0; level < depth; level++) where.append("[" + place[level] + "]");
        return Driver.argumentError(where + ": " + cause);
    }
}
