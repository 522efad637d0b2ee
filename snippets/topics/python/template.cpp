#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    // --8<-- [start:head]
    int n, cut;
    cin >> n >> cut;
    // --8<-- [end:head]
    // --8<-- [start:row]
    vector<int> scores(n);
    for (int i = 0; i < n; i++) cin >> scores[i];
    // --8<-- [end:row]
    vector<string> names(n);
    for (int i = 0; i < n; i++) {
        // --8<-- [start:name]
        cin >> names[i];
        // --8<-- [end:name]
    }
    // --8<-- [start:write]
    for (int i = 0; i < n; i++) {
        if (scores[i] >= cut) cout << names[i] << '\n';
    }
    // --8<-- [end:write]
}
