CREATE DATABASE pabal_user;
CREATE DATABASE pabal_store;
CREATE DATABASE pabal_product;
CREATE DATABASE pabal_order;
CREATE DATABASE pabal_payment;
CREATE DATABASE pabal_notification;
CREATE DATABASE pabal_analytics;
