// 쓰지 않은 번호도 막대의 끝으로 센다.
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
            if (indegree[v] == 0 && outdegree[v] >= 2) created = v;
            else if (outdegree[v] == 0) bars++;
            else if (indegree[v] >= 2 && outdegree[v] == 2) eights++;
        }
        int donuts = outdegree[created] - bars - eights;
        return new int[] {created, donuts, bars, eights};
    }
}
