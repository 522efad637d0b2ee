#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// a가 b보다 앞이어야 할 때만 true다. 같은 단어면 false여야 한다.
bool comesFirst(const string& a, const string& b) {
    if (a.size() != b.size()) {
        return a.size() < b.size();
    }
    return a < b;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    // --8<-- [start:read]
    vector<string> words(n);
    for (string& word : words) {
        cin >> word;
    }
    // --8<-- [end:read]
    // --8<-- [start:sort]
    sort(words.begin(), words.end(), comesFirst);
    // --8<-- [end:sort]
    for (int i = 0; i < n; i++) {
        // --8<-- [start:keep]
        // 같은 단어는 정렬하면 서로 붙어 있다.
        if (i == 0 || words[i] != words[i - 1]) {
            cout << words[i] << '\n';
        }
        // --8<-- [end:keep]
    }
}
