// 번호가 더 큰 이웃만 본다.
class Solution {
    void dfs(int[][] computers, boolean[] visited, int v) {
        visited[v] = true;
        for (int w = v + 1; w < computers.length; w++) {
            if (computers[v][w] == 1 && !visited[w]) {
                dfs(computers, visited, w);
            }
        }
    }

    public int solution(int n, int[][] computers) {
        boolean[] visited = new boolean[n];
        int count = 0;
        for (int start = 0; start < n; start++) {
            if (!visited[start]) {
                count++;
                dfs(computers, visited, start);
            }
        }
        return count;
    }
}
