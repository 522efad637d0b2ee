#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

int solution(vector<string> friends, vector<string> gifts) {
    int n = friends.size();
    unordered_map<string, int> number;
    for (int i = 0; i < n; i++) number[friends[i]] = i;
    vector<vector<int>> given(n, vector<int>(n));
    vector<int> score(n);
    // --8<-- [start:table]
    for (const string& line : gifts) {
        int space = line.find(' ');
        int a = number[line.substr(0, space)];
        int b = number[line.substr(space + 1)];
        given[a][b]++;
        score[a]++;
        score[b]--;
    }
    // --8<-- [end:table]
    int best = 0;
    for (int a = 0; a < n; a++) {
        int count = 0;
        for (int b = 0; b < n; b++) {
            // --8<-- [start:compare]
            int gap = given[a][b] - given[b][a];
            if (gap > 0 || (gap == 0 && score[a] > score[b])) count++;
            // --8<-- [end:compare]
        }
        best = max(best, count);
    }
    return best;
}
