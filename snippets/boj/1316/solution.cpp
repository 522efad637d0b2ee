#include <iostream>
#include <string>
using namespace std;

bool isGroupWord(const string& word) {
    // a부터 z까지, 이 단어에 나온 적이 있는지. {}가 false로 채운다.
    bool seen[26] = {};
    for (int i = 0; i < (int)word.size(); i++) {
        // 첫 글자에는 바로 앞 글자가 없다.
        if (i > 0 && word[i] == word[i - 1]) {
            // --8<-- [start:same]
            continue;
            // --8<-- [end:same]
        }
        int index = word[i] - 'a';
        if (seen[index]) {
            // --8<-- [start:again]
            return false;
            // --8<-- [end:again]
        }
        // --8<-- [start:first]
        seen[index] = true;
        // --8<-- [end:first]
    }
    return true;
}

int main() {
    int n;
    cin >> n;
    int count = 0;
    for (int i = 0; i < n; i++) {
        string word;
        cin >> word;
        if (isGroupWord(word)) {
            count++;
        }
    }
    cout << count << '\n';
}
