// 이중우선순위큐: 두 힙에 모두 넣고, 지운 값은 루트에 왔을 때 버린다.
#include <functional>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

vector<int> solution(vector<string> operations) {
    priority_queue<int, vector<int>, greater<int>> min_heap;
    priority_queue<int> max_heap;
    unordered_map<int, int> count;  // 값마다 실제로 남은 개수
    for (const string& operation : operations) {
        int x = stoi(operation.substr(2));
        if (operation[0] == 'I') {
            // --8<-- [start:insert]
            min_heap.push(x);
            max_heap.push(x);
            count[x]++;
            // --8<-- [end:insert]
        } else if (!min_heap.empty()) {
            // --8<-- [start:delete]
            int value = x == 1 ? max_heap.top() : min_heap.top();
            count[value]--;
            // --8<-- [end:delete]
            // --8<-- [start:clean]
            while (!min_heap.empty() && count[min_heap.top()] == 0) {
                min_heap.pop();
            }
            while (!max_heap.empty() && count[max_heap.top()] == 0) {
                max_heap.pop();
            }
            // --8<-- [end:clean]
        }
    }
    if (min_heap.empty()) return {0, 0};
    return {max_heap.top(), min_heap.top()};
}
