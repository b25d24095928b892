// What LeetCode puts before a solution.
#pragma once

#include <bits/stdc++.h>

using namespace std;

struct ListNode {
    int val;
    ListNode* next;
    ListNode() : ListNode(0) {}
    ListNode(int value, ListNode* rest = nullptr) : val(value), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode() : TreeNode(0) {}
    TreeNode(int value) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* first, TreeNode* second) : val(value), left(first), right(second) {}
};
