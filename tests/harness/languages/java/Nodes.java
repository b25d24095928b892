package harness;

import harness.leetcode.ListNode;
import harness.leetcode.TreeNode;
import java.util.ArrayList;
import java.util.List;

/** The lists that stand for LeetCode's linked list and binary tree. */
final class Nodes {
    /** A result with more nodes is taken to have a cycle. */
    private static final int MOST_NODES = 4_000_000;

    static ListNode toLinkedList(List<Object> values) {
        ListNode head = null;
        for (int index = values.size() - 1; index >= 0; index--) head = new ListNode((int) values.get(index), head);
        return head;
    }

    /** In level order: after the root come the two children of each node in turn. */
    static TreeNode toTree(List<Object> values, Arguments arguments) {
        List<TreeNode> nodes = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            if (values.get(index) == null) continue;
            TreeNode node = new TreeNode((int) values.get(index));
            if (index > 0) {
                int parent = (index - 1) / 2;
                if (parent >= nodes.size()) throw arguments.refuseItem(index, "this node has no parent");
                if (index % 2 == 1) {
                    nodes.get(parent).left = node;
                } else {
                    nodes.get(parent).right = node;
                }
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static List<Integer> valuesOf(ListNode head) {
        List<Integer> values = new ArrayList<>();
        for (ListNode node = head; node != null; node = node.next) {
            values.add(node.val);
            checkCount(values.size());
        }
        return values;
    }

    static List<Integer> valuesOf(TreeNode root) {
        List<TreeNode> slots = new ArrayList<>();
        slots.add(root);
        for (int index = 0; index < slots.size(); index++) {
            TreeNode node = slots.get(index);
            if (node == null) continue;
            slots.add(node.left);
            slots.add(node.right);
            checkCount(slots.size() / 2);
        }
        while (slots.get(slots.size() - 1) == null) slots.remove(slots.size() - 1);
        List<Integer> values = new ArrayList<>();
        for (TreeNode node : slots) values.add(node == null ? null : node.val);
        return values;
    }

    private static void checkCount(int count) {
        if (count <= MOST_NODES) return;
        System.err.println("the result has a cycle, or more than " + MOST_NODES + " nodes");
        System.exit(1);
    }
}
