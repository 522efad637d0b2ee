// KMP: 실패 함수 하나로 등장 위치와 주기를 구한다.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:table]
vector<int> failureTable(const string& s) {
    vector<int> fail(s.size());
    int k = 0;
    for (int i = 1; i < (int)s.size(); i++) {
        // 못 늘리면 그다음으로 긴 경계를 본다.
        while (k > 0 && s[i] != s[k]) {
            // --8<-- [start:shrink]
            k = fail[k - 1];
            // --8<-- [end:shrink]
        }
        // --8<-- [start:record]
        if (s[i] == s[k]) k++;
        fail[i] = k;
        // --8<-- [end:record]
    }
    return fail;
}
// --8<-- [end:table]

// --8<-- [start:find_all]
// word는 비어 있지 않다. 위치는 0부터다.
vector<int> findAll(const string& text, const string& word) {
    int m = word.size();
    vector<int> fail = failureTable(word);
    vector<int> starts;
    int k = 0;
    for (int i = 0; i < (int)text.size(); i++) {
        while (k > 0 && text[i] != word[k]) k = fail[k - 1];
        if (text[i] == word[k]) k++;
        if (k == m) {
            starts.push_back(i - m + 1);
            // 다음 등장이 이번 것과 겹칠 수 있다.
            k = fail[m - 1];
        }
    }
    return starts;
}
// --8<-- [end:find_all]

// --8<-- [start:periods]
// 비어 있지 않은 s의 주기. 짧은 것부터다.
vector<int> periods(const string& s) {
    vector<int> fail = failureTable(s);
    vector<int> found;
    int k = s.size();
    while (k > 0) {
        // --8<-- [start:border]
        k = fail[k - 1];
        found.push_back(s.size() - k);
        // --8<-- [end:border]
    }
    return found;
}
// --8<-- [end:periods]

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    string word;
    cin >> word;
    show(periods(word));
    for (string text; cin >> text;) show(findAll(text, word));
}
