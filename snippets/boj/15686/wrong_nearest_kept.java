// 가장 가까운 거리를 집마다 초기화하지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int HOUSE = 1, SHOP = 2;
    static final int INF = 1_000_000_000;
    static List<int[]> houses = new ArrayList<>();
    static List<int[]> shops = new ArrayList<>();
    static List<int[]> chosen = new ArrayList<>();
    static int m;

    static int cityDistance() {
        int total = 0;
        int nearest = INF;
        for (int[] house : houses) {
            for (int[] shop : chosen) {
                int distance = Math.abs(house[0] - shop[0])
                        + Math.abs(house[1] - shop[1]);
                nearest = Math.min(nearest, distance);
            }
            total += nearest;
        }
        return total;
    }

    static int choose(int start) {
        if (chosen.size() == m) return cityDistance();
        int best = INF;
        for (int i = start; i < shops.size(); i++) {
            chosen.add(shops.get(i));
            best = Math.min(best, choose(i + 1));
            chosen.remove(chosen.size() - 1);
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) {
                int value = Integer.parseInt(st.nextToken());
                if (value == HOUSE) houses.add(new int[] {r, c});
                if (value == SHOP) shops.add(new int[] {r, c});
            }
        }
        System.out.println(choose(0));
    }
}
