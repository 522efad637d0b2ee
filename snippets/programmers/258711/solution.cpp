#include <algorithm>
#include <vector>
using namespace std;

vector<int> solution(vector<vector<int>> edges) {
    int size = 0;
    for (const vector<int>& edge : edges) {
        size = max(size, max(edge[0], edge[1]) + 1);
    }
    vector<int> indegree(size), outdegree(size);
    for (const vector<int>& edge : edges) {
        outdegree[edge[0]]++;
        indegree[edge[1]]++;
    }
    int created = 0, bars = 0, eights = 0;
    for (int v = 1; v < size; v++) {
        // --8<-- [start:classify]
        if (indegree[v] == 0 && outdegree[v] >= 2) created = v;
        else if (indegree[v] >= 1 && outdegree[v] == 0) bars++;
        else if (indegree[v] >= 2 && outdegree[v] == 2) eights++;
        // --8<-- [end:classify]
    }
    // --8<-- [start:rest]
    // 새 정점에서는 조각마다 간선이 하나씩 나간다.
    int donuts = outdegree[created] - bars - eights;
    // --8<-- [end:rest]
    return {created, donuts, bars, eights};
}
