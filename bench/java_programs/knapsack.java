public class Main {
    public static void main(String[] args) {
        int[] best = new int[100_001];
        for (int item = 1; item <= 4000; item++) {
            int weight = item * 37 % 997 + 1, value = item * 91 % 1009;
            for (int room = best.length - 1; room >= weight; room--) {
                best[room] = Math.max(best[room], best[room - weight] + value);
            }
        }
        System.out.println(best[best.length - 1]);
    }
}
