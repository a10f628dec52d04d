// Inter's Latin letters, served by the site. Importing the file also puts its licence among the build's notices.
import file from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';

document.fonts.add(new FontFace('Inter Variable', `url("${file}")`, { weight: '100 900', display: 'swap' }));
