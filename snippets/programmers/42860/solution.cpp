#include <algorithm>
#include <string>
using namespace std;

int solution(string name) {
    int n = name.size();
    // --8<-- [start:letters]
    int changes = 0;
    for (char letter : name) {
        int up = letter - 'A';
        changes += min(up, 26 - up);
    }
    // --8<-- [end:letters]
    int moves = n - 1;
    for (int right = 0; right < n; right++) {
        // --8<-- [start:route]
        int after = right + 1;
        while (after < n && name[after] == 'A') after++;
        int left = n - after;
        moves = min({moves, 2 * right + left, 2 * left + right});
        // --8<-- [end:route]
    }
    return changes + moves;
}
