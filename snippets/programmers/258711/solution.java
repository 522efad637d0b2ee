class Solution {
    public int[] solution(int[][] edges) {
        int size = 0;
        for (int[] edge : edges) {
            size = Math.max(size, Math.max(edge[0], edge[1]) + 1);
        }
        int[] indegree = new int[size];
        int[] outdegree = new int[size];
        for (int[] edge : edges) {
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
        return new int[] {created, donuts, bars, eights};
    }
}
