import '@tf/meter/scan-helper';
