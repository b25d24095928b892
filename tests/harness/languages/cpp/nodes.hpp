// The lists that stand for LeetCode's linked list and binary tree.
#pragma once
#include "leetcode.hpp"
#include "values.hpp"

namespace function_driver {

// A result with more nodes is taken to have a cycle.
constexpr std::size_t MOST_NODES = 4000000;

inline void check_node_count(std::size_t count) {
    if (count <= MOST_NODES) return;
    std::fprintf(stderr, "the result has a cycle, or more than %zu nodes\n", MOST_NODES);
    std::exit(1);
}

template <class T>
std::vector<T> read_node_values(Reader& reader) {
    if (*reader.rest != '[') reader.refuse("expected a list of nodes; a node named by its value", OUT_OF_SCOPE);
    return Json<std::vector<T>>::read(reader);
}

template <>
struct Json<ListNode*> {
    static ListNode* read(Reader& reader) {
        std::vector<int> values = read_node_values<int>(reader);
        ListNode* head = nullptr;
        for (std::size_t count = values.size(); count > 0; count--) head = new ListNode(values[count - 1], head);
        return head;
    }

    static void write(const ListNode* head, std::string& json) {
        std::vector<int> values;
        for (const ListNode* node = head; node; node = node->next) {
            values.push_back(node->val);
            check_node_count(values.size());
        }
        Json<std::vector<int>>::write(values, json);
    }
};

// One place in a tree's list: a node's value, or null.
struct Slot {
    TreeNode* node;
};

template <>
struct Json<Slot> {
    static Slot read(Reader& reader) {
        if (reader.take("null")) return {nullptr};
        return {new TreeNode(Json<int>::read(reader))};
    }

    static void write(Slot slot, std::string& json) {
        if (slot.node) {
            Json<int>::write(slot.node->val, json);
        } else {
            json += "null";
        }
    }
};

// In level order: after the root come the two children of each node in turn.
template <>
struct Json<TreeNode*> {
    static TreeNode* read(Reader& reader) {
        std::vector<Slot> slots = read_node_values<Slot>(reader);
        std::vector<TreeNode*> nodes;
        for (std::size_t index = 0; index < slots.size(); index++) {
            TreeNode* node = slots[index].node;
            if (!node) continue;
            if (index > 0) {
                std::size_t parent = (index - 1) / 2;
                if (parent >= nodes.size()) {
                    reader.place.push_back(index);
                    reader.refuse("this node has no parent");
                }
                if (index % 2 == 1) {
                    nodes[parent]->left = node;
                } else {
                    nodes[parent]->right = node;
                }
            }
            nodes.push_back(node);
        }
        return nodes.empty() ? nullptr : nodes[0];
    }

    static void write(TreeNode* root, std::string& json) {
        std::vector<Slot> slots = {{root}};
        for (std::size_t index = 0; index < slots.size(); index++) {
            TreeNode* node = slots[index].node;
            if (!node) continue;
            slots.push_back({node->left});
            slots.push_back({node->right});
            check_node_count(slots.size() / 2);
        }
        while (!slots.empty() && !slots.back().node) slots.pop_back();
        Json<std::vector<Slot>>::write(slots, json);
    }
};

}  // namespace function_driver
