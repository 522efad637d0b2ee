class Solution {
    void dfs(int[][] computers, boolean[] visited, int v) {
        // --8<-- [start:mark]
        visited[v] = true;
        // --8<-- [end:mark]
        // v번 행에서 값이 1인 열이 v의 이웃이다.
        for (int w = 0; w < computers.length; w++) {
            if (computers[v][w] == 1 && !visited[w]) {
                dfs(computers, visited, w);
            }
        }
    }

    public int solution(int n, int[][] computers) {
        boolean[] visited = new boolean[n];
        int count = 0;
        for (int start = 0; start < n; start++) {
            // 앞선 탐색이 닿지 못했다면 새 네트워크다.
            if (!visited[start]) {
                count++;
                dfs(computers, visited, start);
            }
        }
        // --8<-- [start:solution]
        return count;
        // --8<-- [end:solution]
    }
}
