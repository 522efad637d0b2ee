#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> citations) {
    // --8<-- [start:sort]
    sort(citations.begin(), citations.end());
    // --8<-- [end:sort]
    int n = citations.size();
    for (int h = n; h > 0; h--) {
        // --8<-- [start:check]
        // 뒤의 h편 가운데 가장 적게 인용된 논문이 n - h번 칸에 있다.
        if (citations[n - h] >= h) {
            return h;
        }
        // --8<-- [end:check]
    }
    return 0;
}
