${use.helper}
kernel void ${name}(global int *out, global const ${type} *in, int n) {
  int me = get_global_id(0), sum = 0;
  ${use}
  for (int k = me % 2; k < ${length}; k += 1 + ${length} / 32) sum = sum % 9973 * 3 + (int)own[k];
  out[me] = sum;
}

/*@ type: int uchar float long */
/*@ length: 5 70 1024 */
/*@ local: 6 */

/*@ fill=all */ ${type} own[${length}];
  for (int k = 0; k < ${length}; k++) own[k] = in[(k + me) % n];

/*@ use=scattered */ ${fill}
  own[me * 7 % ${length}] = 1;
  own[(int)in[me] % ${length}] += 2;
/*@ use=initialised */ ${type} own[${length}] = {3, 1, 4};
  own[me % ${length}] += in[me];
/*@ use=cleared-each-round */ ${fill}
  for (int round = 0; round <= me % 3; round++) {
    ${type} counts[5] = {0};
    counts[(me + round) % 5] += 9;
    own[round] = counts[me % 5] + counts[round];
  }
/*@ use=shifted */ ${fill}
  for (int k = 1; k < ${length}; k++) own[k - 1] = own[k];
  for (int k = ${length} - 1; k > me % 4; k--) own[k] = own[k - 1];
/*@ use=matrix */ ${fill}
  ${type} matrix[3][3];
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++) matrix[row][column] = row == column ? 0 : own[row + column];
  for (int k = 0; k < 3; k++) own[k] = matrix[k][me % 3] + matrix[me % 2][k];
/*@ use=through-helper.helper */ void ${name}_reverse(${type} *values, int count) {
  for (int low = 0, high = count - 1; low < high; low++, high--) {
    ${type} spare = values[low];
    values[low] = values[high];
    values[high] = spare;
  }
}
/*@ use=through-helper */ ${fill}
  ${name}_reverse(own + me % 2, ${length} - me % 3 - 1);
/*@ use=over-barrier */ ${fill}
  barrier(CLK_LOCAL_MEM_FENCE);
  own[me % ${length}] += me;
  barrier(CLK_LOCAL_MEM_FENCE);
