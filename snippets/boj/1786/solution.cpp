#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:table]
vector<int> failureTable(const string& pattern) {
    int m = pattern.size();
    vector<int> fail(m);
    int k = 0;
    // 자기 자신은 경계가 아니므로 1부터 본다.
    for (int i = 1; i < m; i++) {
        while (k > 0 && pattern[i] != pattern[k]) {
            // --8<-- [start:shrink]
            k = fail[k - 1];
            // --8<-- [end:shrink]
        }
        // --8<-- [start:record]
        if (pattern[i] == pattern[k]) {
            k++;
        }
        fail[i] = k;
        // --8<-- [end:record]
    }
    return fail;
}
// --8<-- [end:table]

// --8<-- [start:search]
vector<int> search(const string& text, const string& pattern) {
    vector<int> fail = failureTable(pattern);
    int n = text.size();
    int m = pattern.size();
    vector<int> starts;
    int k = 0;
    for (int i = 0; i < n; i++) {
        while (k > 0 && text[i] != pattern[k]) {
            // --8<-- [start:slide]
            k = fail[k - 1];
            // --8<-- [end:slide]
        }
        // --8<-- [start:extend]
        if (text[i] == pattern[k]) {
            k++;
        }
        // --8<-- [end:extend]
        if (k == m) {
            // --8<-- [start:found]
            // 0부터 세면 i - m + 1에서 시작한다.
            starts.push_back(i - m + 2);
            // 다음 등장이 이번 것과 겹칠 수 있다.
            k = fail[m - 1];
            // --8<-- [end:found]
        }
    }
    return starts;
}
// --8<-- [end:search]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text, pattern;
    // 공백도 글자이므로 줄을 통째로 읽는다.
    getline(cin, text);
    getline(cin, pattern);
    vector<int> starts = search(text, pattern);
    cout << starts.size() << '\n';
    for (int start : starts) {
        cout << start << ' ';
    }
    cout << '\n';
}
