// 치킨 배달: 남길 치킨집 M개의 조합을 모두 해 본다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int HOUSE = 1, SHOP = 2;
    // 어떤 거리의 합보다도 큰 수.
    static final int INF = 1_000_000_000;
    static List<int[]> houses = new ArrayList<>();
    static List<int[]> shops = new ArrayList<>();
    static List<int[]> chosen = new ArrayList<>();
    static int m;

    // --8<-- [start:city_distance]
    static int cityDistance() {
        int total = 0;
        for (int[] house : houses) {
            // --8<-- [start:house]
            // 가장 가까운 치킨집은 집마다 새로 찾는다.
            int nearest = INF;
            for (int[] shop : chosen) {
                int distance = Math.abs(house[0] - shop[0])
                        + Math.abs(house[1] - shop[1]);
                nearest = Math.min(nearest, distance);
            }
            total += nearest;
            // --8<-- [end:house]
        }
        return total;
    }
    // --8<-- [end:city_distance]

    // --8<-- [start:choose]
    static int choose(int start) {
        if (chosen.size() == m) return cityDistance();
        int best = INF;
        // 번호가 커지는 순서로만 골라야 같은 조합이 다시 나오지 않는다.
        for (int i = start; i < shops.size(); i++) {
            chosen.add(shops.get(i));
            best = Math.min(best, choose(i + 1));
            chosen.remove(chosen.size() - 1);
        }
        return best;
    }
    // --8<-- [end:choose]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        // --8<-- [start:read]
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
        // --8<-- [end:read]
        System.out.println(choose(0));
    }
}
