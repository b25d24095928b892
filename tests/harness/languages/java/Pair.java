package harness.leetcode;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode supplies a pair like JavaFX's: getKey, getValue, and equality by both. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the same for (a, b) and (b, a), and zero for all (a, a). */
    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && super.equals(other);
    }
}
