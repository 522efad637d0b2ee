public class Main {
    static final long MOD = 1_000_000_007;

    static long[][] multiply(long[][] a, long[][] b) {
        long[][] product = new long[a.length][a.length];
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < a.length; j++) {
                long sum = 0;
                for (int k = 0; k < a.length; k++) sum = (sum + a[i][k] * b[k][j]) % MOD;
                product[i][j] = sum;
            }
        }
        return product;
    }

    public static void main(String[] args) {
        long[][] matrix = new long[150][150];
        for (int i = 0; i < 150; i++) for (int j = 0; j < 150; j++) matrix[i][j] = i * j + 1;
        for (int round = 0; round < 20; round++) matrix = multiply(matrix, matrix);
        System.out.println(matrix[7][9]);
    }
}
